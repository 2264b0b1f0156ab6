# Tells a class's layout, chooses each student's sources, fills the gradebook and finds copies.
trojka_add_layer(classroom USES portable os text files task sandbox languages judge submission)
