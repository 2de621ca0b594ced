# The headers name nothing of any one operating system.
if(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS *_windows.cpp)
else()
  file(GLOB sources CONFIGURE_DEPENDS *_posix.cpp)
endif()
pairlez_library(platform
  SOURCES folders.cpp ${sources}
  PRIVATE Boost::headers Threads::Threads "$<$<BOOL:${WIN32}>:advapi32;iphlpapi;ole32;shell32;uuid;ws2_32>")
