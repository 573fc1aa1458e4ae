# The warnings that all the C is held to.
option(CRAPS_STRICT "Make warnings errors" OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wvla -Wundef
                    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual
                    -Wno-overlength-strings $<$<BOOL:${CRAPS_STRICT}>:-Werror>)
