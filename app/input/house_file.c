#include "input/house_file.h"

#include "cli/say.h"
#include "input/source.h"
#include "rules/house_text.h"

/* The options are written one after another, each with its terminator. */
static bool ask_for_house(const Args *args, const Source *source, House *house, Fault *fault) {
    Text text = {0};
    text_add(&text, "house-text=%s%c", source->text ? source->text : "", 0);
    int next = 0;
    for (const char *setting; (setting = args_next(args, OPT_SET, &next));)
        text_add(&text, "set=%s%c", setting, 0);
    const char *options[ARGUMENT_LIMIT + 2] = {0};
    int count = 0;
    for (size_t at = 0; at < text.length; at += span_of(text.chars + at).length + 1)
        options[count++] = text.chars + at;
    bool made = text_check(&text, fault) &&
                house_from_request(&(Request){.options = options}, house, fault);
    text_free(&text);
    return made;
}

Status house_from_args(const Args *args, House *house) {
    const char *name = args_text(args, OPT_HOUSE);
    const Shipped *shipped = name ? house_shipped(span_of(name)) : NULL;
    Source source = {0};
    if (name && !source_open(&HOUSE_SOURCES, shipped ? shipped->name : name, &source))
        return STATUS_BAD_INPUT;
    Fault fault;
    Text warning = {0};
    Status status = STATUS_OK;
    if (!ask_for_house(args, &source, house, &fault))
        status = fault.kind == FAULT_USAGE ? STATUS_BAD_USAGE : STATUS_BAD_INPUT;
    if (status == STATUS_BAD_INPUT && name)
        complain_at(source.name, source_span(&source), &fault);
    else if (status != STATUS_OK)
        complain("%s", fault.message);
    else if (name && span_trim(source_span(&source)).length == 0)
        complain("%s is empty, so the standard rules apply", source.name);
    else if (house_warning(house, &warning))
        complain("%s", text_chars(&warning));
    text_free(&warning);
    source_close(&source);
    return status;
}
