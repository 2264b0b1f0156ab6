# What is bundled for judges: readers, verdicts, messages, random numbers and protocols. These
# headers are C++17 with no dependency, and an exported checker is made by pasting them together.
trojka_add_layer(portable)
