#include "report/svg.h"

#include "cli/replace.h"

void svg_open(Svg *svg, const char *title, const char *subtitle) {
    svg_start(svg, LOOK_FILE, title, subtitle);
}

bool svg_close(Svg *svg, const char *path) {
    Text text = {0};
    svg_finish(svg, &text);
    return replace_file(path, &text);
}
