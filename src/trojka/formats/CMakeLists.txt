trojka_add_layer(formats USES portable os text files task sandbox languages judge LIBRARIES yaml-cpp
                 pugixml)
trojka_split_into_units(trojka_formats "/formats/(kattis|dmoj)")
