add_library(pairlez_transport INTERFACE)
target_link_libraries(pairlez_transport INTERFACE pairlez_common OpenSSL::SSL Threads::Threads)
