# Runs a program on a task's tests, and runs the task's own checker, validators and solutions.
trojka_add_layer(judge USES portable os fastio text files document task sandbox languages)
trojka_embed(trojka_judge trojka::judge judge/dmoj *.py)
