# Searches for a failing input, and shrinks it.
trojka_add_layer(stress USES portable os fastio task judge)
