cmake_minimum_required(VERSION 3.22)
project(trojka_example LANGUAGES CXX)

find_package(trojka 0.1 REQUIRED)

add_executable(score_tenis score_tenis.cpp)
target_link_libraries(score_tenis PRIVATE trojka::trojka)
