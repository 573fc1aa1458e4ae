#include "commands/history/history.h"

#include <time.h>

Label time_in_utc(int64_t time) {
    struct tm parts = {0};
    Label label;
    gmtime_r(&(time_t){time / 1000}, &parts);
    strftime(label.text, sizeof label.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return label;
}

Label time_here(int64_t time) {
    struct tm parts = {0};
    Label label;
    localtime_r(&(time_t){time / 1000}, &parts);
    strftime(label.text, sizeof label.text, "%Y-%m-%d %H:%M", &parts);
    return label;
}
