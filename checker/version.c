#include "checker/version.h"

const char *version_of_assay(void) {
    return ASSAY_VERSION;
}
