# Folders and zips as one tree, for tasks and classes.
trojka_add_layer(files USES portable os LIBRARIES minizip z)
