/* A house's rules from --house, which may name a file, and from --set. */
#ifndef INPUT_HOUSE_FILE_H
#define INPUT_HOUSE_FILE_H

#include "cli/args.h"
#include "rules/house.h"

/* As house_from_request. Complains if it fails, and passes on any warning. */
Status house_from_args(const Args *args, House *house);

#endif
