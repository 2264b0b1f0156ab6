# Turns each phrases.po below src/trojka into a header of the same path, with a constant for each
# entry. A .po file's strings are those of C, so only the words around them change. A missing entry
# then fails to compile where it is used, and Phrase refuses a translation that is empty or has
# other arguments than the English.
set(TROJKA_GENERATED ${PROJECT_BINARY_DIR}/generated)

function(trojka_write_generated path text)
    file(WRITE ${TROJKA_GENERATED}/draft "${text}")
    configure_file(${TROJKA_GENERATED}/draft ${TROJKA_GENERATED}/trojka/${path} COPYONLY)
endfunction()

function(trojka_compile_catalogues root)
    file(GLOB_RECURSE catalogues RELATIVE ${root} CONFIGURE_DEPENDS ${root}/*.po)
    foreach(catalogue IN LISTS catalogues)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${catalogue})
        string(REGEX REPLACE "^(tasks/)?([a-z]+)/.*" "\\2" name ${catalogue})
        set(namespace ${name}::phrases)
        if(name IN_LIST TROJKA_BUILT_IN_TASKS)
            set(namespace ${name}::detail::phrases)
        endif()

        file(READ ${root}/${catalogue} text)
        string(FIND "${text}" "\nmsgctxt " start)
        string(SUBSTRING "${text}" ${start} -1 text)
        string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
        string(REGEX REPLACE "[ \r]*\n[ \r\n]*" "\n" text "${text}")
        string(STRIP "${text}" text)
        string(REGEX MATCHALL "msgctxt \"[^\"]*\"" keys "${text}")
        list(TRANSFORM keys REPLACE "msgctxt \"(.*)\"" "\\1")
        string(REPLACE "\nmsgctxt " "};\nmsgctxt " text "${text}")
        string(REGEX REPLACE "\n(msgid|msgstr) " ",\n    " text "${text}")
        string(REPLACE "\n\"" "\n    \"" text "${text}")
        foreach(key IN LISTS keys)
            set(brief "")
            if(${key}_brief IN_LIST keys)
                set(brief "${key}_brief, ")
            endif()
            string(REPLACE "msgctxt \"${key}\""
                   "inline constexpr Phrase ${key}{${brief}\"${name}.${key}\"" text "${text}")
            list(APPEND all "&${namespace}::${key}")
        endforeach()

        string(REPLACE .po .hpp header ${catalogue})
        string(APPEND includes "#include \"trojka/${header}\"\n")
        string(CONCAT text "// Made from ${catalogue}. The Greek is model-written.\n#pragma once\n\n"
               "#include \"trojka/portable/message.hpp\"\n\nnamespace trojka::${namespace} {\n\n"
               "${text}};\n\n}  // namespace trojka::${namespace}\n")
        trojka_write_generated(${header} "${text}")
    endforeach()

    # This order is also that of the keys.
    list(SORT all)
    list(JOIN all ",\n" all)
    string(CONCAT text "#pragma once\n#include <array>\n${includes}namespace trojka {\n"
           "inline constexpr auto all_phrases = std::to_array<const Phrase*>({${all}});\n}\n")
    trojka_write_generated(all_phrases.hpp "${text}")
endfunction()
