# Built only on request, by ./benchmark.
add_library(trojka_measuring STATIC EXCLUDE_FROM_ALL inputs.cpp measure.cpp table.cpp)
target_link_libraries(trojka_measuring PUBLIC trojka_tasks trojka_sandbox)
target_compile_definitions(trojka_measuring PUBLIC
    TROJKA_BUILD_DIR="${PROJECT_BINARY_DIR}" TROJKA_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

add_executable(trojka_lesson_benchmark EXCLUDE_FROM_ALL serve.cpp)
target_link_libraries(trojka_lesson_benchmark PRIVATE trojka_measuring trojka_serve)

add_executable(trojka_benchmark EXCLUDE_FROM_ALL hop.cpp interaction.cpp judge.cpp main.cpp
    own_task.cpp similar.cpp start_up.cpp stress.cpp suspect.cpp tenis.cpp vrtic.cpp
    vrtic_families.cpp)
target_link_libraries(trojka_benchmark PRIVATE trojka_measuring trojka_classroom)
set_target_properties(trojka_benchmark trojka_measuring
                      PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(trojka_benchmark trojka_server trojka_lesson_benchmark)

add_executable(trojka_hill_climb EXCLUDE_FROM_ALL hill_climb.cpp)
target_link_libraries(trojka_hill_climb PRIVATE trojka_tasks)

# The baselines are built as a judge would build them, with none of this project's flags.
foreach(name empty hop tenis vrtic)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/baselines/${name}.cpp)
    set(program ${PROJECT_BINARY_DIR}/baseline_${name})
    add_custom_command(OUTPUT ${program} COMMAND g++ -O2 ${source} -o ${program} DEPENDS ${source})
    add_custom_target(build_baseline_${name} DEPENDS ${program})
    add_dependencies(trojka_benchmark build_baseline_${name})
endforeach()
