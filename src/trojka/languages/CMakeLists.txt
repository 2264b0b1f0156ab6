# A file for each programming language, the tokenizer, and the cache of builds. A new language is a
# Toolchain here, and perhaps LanguageRules in diagnose/.
trojka_add_layer(languages USES portable os text sandbox)
