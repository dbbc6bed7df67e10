/* Which parts an .xlsx workbook consists of, and where they are in its archive. */
#ifndef ALICEPGN_CLI_IMPORT_XLSX_PARTS_H
#define ALICEPGN_CLI_IMPORT_XLSX_PARTS_H

#include "cli/import/package.h"

/* Offsets into `names`. */
typedef struct {
    size_t name;
    size_t part;
} XlsxSheet;

typedef struct {
    Buffer names;   /* each ends with a NUL; the one at offset 0 is empty, and stands for none */
    size_t strings; /* the part that holds the shared strings */
    size_t styles;
    ARRAY(XlsxSheet) sheets;  /* in the order of their tabs */
    bool from_1904;           /* dates count from that year */
    bool may_be_uncalculated; /* the writer does not vouch for the values of the formulas */
} XlsxParts;

/* False if the import has stopped. Free the parts in either case. */
bool xlsx_parts_read(XlsxParts *parts, Package *package);
void xlsx_parts_free(XlsxParts *parts);

#endif
