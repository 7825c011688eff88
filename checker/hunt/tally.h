// Counts that are kept in a JSON object. One that is not there is 0.
#ifndef ASSAY_CHECKER_HUNT_TALLY_H
#define ASSAY_CHECKER_HUNT_TALLY_H

#include <jansson.h>

static inline json_int_t tally_of(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline void tally_add(json_t *object, const char *key, json_int_t amount) {
    json_object_set_new(object, key, json_integer(tally_of(object, key) + amount));
}

#endif
