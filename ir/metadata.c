#include "ir/metadata.h"

#include <string.h>

const Metadata *attachment_find(const Attachments *attachments, const char *name) {
    // Of two with one name on an instruction, LLVM keeps the later.
    for (uint32_t i = attachments->count; i-- > 0;)
        if (strcmp(attachments->items[i].name, name) == 0)
            return attachments->items[i].node;
    return NULL;
}
