# A folder for each package format, with its reader and its writer. A new format also needs a line
# in open_task.cpp. Writers start from batches.hpp, and rules.hpp makes their checker.
trojka_add_layer(formats USES portable os text files document task tasks languages judge statement
                 LIBRARIES yaml-cpp pugixml)
trojka_split_into_units(trojka_formats "/formats/(kattis|dmoj)/")
trojka_embed(trojka_formats trojka::formats portable *.hpp programs/*.hpp programs/*.py)
