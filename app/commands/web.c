/* Opens the page in a browser. */
#include "cli/args.h"
#include "cli/say.h"
#include "commands/commands.h"

#include <fcntl.h>
#include <libgen.h>
#include <spawn.h>
#include <stdlib.h>
#include <unistd.h>

/* From the program's folder: under an installed prefix, and in a checkout's build/NAME/. */
static const char *const PLACES[] = {"../share/craps/web", "../../web/dist"};

/* For free; NULL if it is in neither place. */
static char *find_page(void) {
    char *program = realpath("/proc/self/exe", NULL);
    const char *folder = dirname(program);
    char *page = NULL;
    for (int i = 0; i < COUNT_OF(PLACES) && !page; i++) {
        Text path = {0};
        text_add(&path, "%s/%s/index.html", folder, PLACES[i]);
        page = realpath(text_chars(&path), NULL);
        text_free(&path);
    }
    free(program);
    return page;
}

/* The browser outlives the program, so it must not hold a pipe of the program's open. */
static bool start_browser(char *page) {
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY"))
        return false;
    char opener[] = "xdg-open";
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        posix_spawn_file_actions_addopen(&files, file, "/dev/null", O_RDWR, 0);
    pid_t child;
    int error = posix_spawnp(&child, opener, &files, NULL, (char *[]){opener, page, NULL}, environ);
    posix_spawn_file_actions_destroy(&files);
    return error == 0;
}

static Status run(const Args *args) {
    (void)args;
    char *page = find_page();
    if (!page) {
        complain("the page has not been built: run scripts/web --build, before installing too");
        return STATUS_BAD_INPUT;
    }
    remark(start_browser(page)
               ? "Opening this file in your browser:"
               : "Open this file in a browser. It works alone, so it can be copied:");
    puts(page);
    free(page);
    return STATUS_OK;
}

const Command WEB_COMMAND = {
    .name = "web",
    .operands = "",
    .summary = "open the table and the lab in a browser",
    .about = "Open the web page in your browser, and print its path. It is one file, which\n"
             "needs no server and sends nothing anywhere.\n",
    .examples = "craps web\n",
    .run = run,
};
