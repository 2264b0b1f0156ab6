# UTF-8, widths, words and regular expressions.
trojka_add_layer(text OPTIMISE 2 USES portable os LIBRARIES utf8proc pcre2-8)
