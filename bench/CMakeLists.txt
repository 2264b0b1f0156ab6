# Built only on request, by ./benchmark.
add_executable(trojka_benchmark EXCLUDE_FROM_ALL
    hop.cpp inputs.cpp judge.cpp main.cpp measure.cpp own_task.cpp start_up.cpp stress.cpp
    table.cpp tenis.cpp vrtic.cpp vrtic_families.cpp)
target_link_libraries(trojka_benchmark PRIVATE trojka_tasks trojka_sandbox)
set_target_properties(trojka_benchmark PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(trojka_benchmark PRIVATE
    TROJKA_BUILD_DIR="${PROJECT_BINARY_DIR}" TROJKA_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(trojka_benchmark trojka_command)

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
