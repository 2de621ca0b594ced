# `cmake --install`, and the two Debian packages. Pictures, sounds and built-in sets are inside the programs.
include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/packaging")

install(TARGETS pairlez-server pairlez-admin COMPONENT server)
install(FILES "${packaging}/pairlez-server.service" DESTINATION lib/systemd/system COMPONENT server)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/pairlez-server" RENAME copyright COMPONENT server)
install(FILES docs/admin.md docs/server.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/pairlez-server" COMPONENT server)
set(CPACK_COMPONENTS_ALL server)

install(TARGETS pairlez-tty COMPONENT desktop OPTIONAL)
if(PAIRLEZ_DESKTOP)
  install(TARGETS pairlez COMPONENT desktop)
  install(FILES "${packaging}/pairlez.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT desktop)
  install(FILES common/assets/icon.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps"
          RENAME pairlez.svg COMPONENT desktop)
  install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/pairlez" RENAME copyright COMPONENT desktop)
  install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/pairlez" COMPONENT desktop)
  list(APPEND CPACK_COMPONENTS_ALL desktop)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CONTACT "The Pairlez developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME pairlez-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server and the admin console. The game does not need them.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS passwd)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA "${packaging}/postinst;${packaging}/prerm")

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME pairlez)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "Match words, pictures or numbers, in a window or a terminal, alone or on a LAN.")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "fonts-noto-core, hicolor-icon-theme, qt6-image-formats-plugins")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS
    "fonts-noto-cjk, fonts-noto-color-emoji, qt6-translations-l10n, qt6-speech-speechd-plugin, speech-dispatcher, speech-dispatcher-espeak-ng")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_SUGGESTS pairlez-server)
include(CPack)
