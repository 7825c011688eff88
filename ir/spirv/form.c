#include "ir/spirv/form.h"

#include <string.h>

static const char *past(const char *at, const char *end, const char *stops) {
    while (at < end && (!*at || !strchr(stops, *at)))
        at++;
    return at + (at < end);
}

// A module begins with its capabilities. Before them may come comments, colour codes and
// Markdown's fence.
SpirvForm spirv_form_of(const char *bytes, size_t size) {
    static const char FIRST[] = "OpCapability";
    if (size >= 4 &&
        (!memcmp(bytes, "\x03\x02\x23\x07", 4) || !memcmp(bytes, "\x07\x23\x02\x03", 4)))
        return SPIRV_FORM_BINARY;
    for (const char *at = bytes, *end = bytes + size; at < end;) {
        if (*at == ';' || *at == '`')
            at = past(at, end, "\r\n");
        else if (*at == '\033')
            at = past(at, end, "m");
        else if (*at && strchr(" \t\r\n\xEF\xBB\xBF\xC2\xA0", *at))
            at++;
        else
            return (size_t)(end - at) >= strlen(FIRST) && !memcmp(at, FIRST, strlen(FIRST))
                       ? SPIRV_FORM_ASSEMBLY
                       : SPIRV_FORM_NONE;
    }
    return SPIRV_FORM_NONE;
}
