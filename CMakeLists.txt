cmake_minimum_required(VERSION 3.25)
project(Pairlez VERSION 0.2.0 DESCRIPTION "The memory game that teaches words" LANGUAGES CXX)

option(PAIRLEZ_DESKTOP "Build the Qt game" ON)
option(PAIRLEZ_TESTS "Build the tests" ON)
option(PAIRLEZ_WERROR "Treat warnings as errors" OFF)
set(PAIRLEZ_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(common)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(client)
include(cmake/Packaging.cmake)

if(PAIRLEZ_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
