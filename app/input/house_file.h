/* A house's rules from --house, which may name a file, and from --set. */
#ifndef INPUT_HOUSE_FILE_H
#define INPUT_HOUSE_FILE_H

#include "cli/args.h"
#include "rules/house_text.h"

#define house_file_read house_read /* until its callers have moved */

/* As house_from_request. Complains if it fails, and passes on any warning. */
Status house_from_args(const Args *args, House *house);

#endif
