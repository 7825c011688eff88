// Which assay this is.
#ifndef ASSAY_CHECKER_VERSION_H
#define ASSAY_CHECKER_VERSION_H

const char *version_of_assay(void);

#endif
