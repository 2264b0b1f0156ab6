trojka_add_layer(classroom USES os text files task sandbox languages judge diagnose LIBRARIES
                 cereal::cereal)
