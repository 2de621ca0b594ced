target_sources(pairlez_desktop PRIVATE language.cpp names.cpp sentences.cpp)
