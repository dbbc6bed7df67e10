/* The cells of an .ods workbook. */
#ifndef ALICEPGN_CLI_IMPORT_ODS_H
#define ALICEPGN_CLI_IMPORT_ODS_H

#include "cli/import/grid.h"
#include "cli/import/package.h"

/* False if no worksheet was met. Trouble is told to the package's `out`. */
bool ods_read(Package *package, WorkbookGrid *grid);

#endif
