/* The cells of an .xlsx workbook. */
#ifndef ALICEPGN_CLI_IMPORT_XLSX_H
#define ALICEPGN_CLI_IMPORT_XLSX_H

#include "cli/import/grid.h"
#include "cli/import/package.h"

/* False if no worksheet was met. Trouble is told to the package's `out`. */
bool xlsx_read(Package *package, WorkbookGrid *grid);

#endif
