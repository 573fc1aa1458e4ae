# The library as WebAssembly, for the page: lib/ and a bridge, with clang and wasi-libc.
cmake_minimum_required(VERSION 3.21)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
project(craps_wasm C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(root ${PROJECT_SOURCE_DIR}/../..)
include(${root}/cmake/Shipped.cmake)
include(${root}/cmake/Warnings.cmake)
embed_shipped(strategies craps SHIPPED_STRATEGIES)
embed_shipped(houses ini SHIPPED_HOUSES)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/lib/*.c)
add_executable(craps.wasm bridge.c ${sources} ${SHIPPED_STRATEGIES} ${SHIPPED_HOUSES})
target_include_directories(craps.wasm PRIVATE ${root}/include ${root}/lib)
target_compile_definitions(craps.wasm PRIVATE _GNU_SOURCE NDEBUG)
target_compile_options(craps.wasm PRIVATE -Oz -fvisibility=hidden -mbulk-memory -msign-ext
                                          -mnontrapping-fptoint)
# Only what runs for every roll of a study is built for speed; the page's size has a budget too.
list(FILTER sources INCLUDE REGEX "/lib/(rules|strategy|session|sim|exact|best|study)/[a-z_0-9]*.c$")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O2)
# The stack comes first, so that overflowing it traps. Memory stops at 512 MB, twice a study's cap.
target_link_options(craps.wasm PRIVATE -mexec-model=reactor
                    LINKER:--export-dynamic,--export=malloc,--export=free,--strip-all
                    LINKER:--stack-first,-z,stack-size=4194304,--max-memory=536870912)
