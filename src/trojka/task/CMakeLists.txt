# A task as data, and its scoring.
trojka_add_layer(task USES portable os fastio text files document)
