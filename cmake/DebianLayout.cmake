# Run by CPack on the staged files. The package always carries the page, and Debian wants three files
# otherwise than other systems do.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
if(NOT EXISTS ${share}/man/man1/craps.1)
  message(FATAL_ERROR "The package needs the manual page: install scdoc and run cmake again")
endif()
execute_process(COMMAND gzip -9n ${share}/man/man1/craps.1 COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(COPY_FILE ${share}/doc/craps/LICENSE ${share}/doc/craps/copyright)

execute_process(COMMAND ${CPACK_CRAPS_SOURCE_DIR}/scripts/web --build COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${share}/craps/web)
file(COPY ${CPACK_CRAPS_SOURCE_DIR}/web/dist/ DESTINATION ${share}/craps/web)
