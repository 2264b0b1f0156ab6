# Files, signals, threads, memory and the types of error.
trojka_add_layer(os OPTIMISE 3 USES portable LIBRARIES Threads::Threads)
