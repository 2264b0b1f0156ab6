# Documents and pictures, and their writers for the terminal and for SVG.
trojka_add_layer(document USES portable text)
