/* Loads the games of a dump one at a time, each as a Document. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_LOADER_H
#define ALICEPGN_CLI_IMPORT_DUMP_LOADER_H

#include "cli/import/dump_document.h"
#include "cli/import/dump_json.h"

#include <yaml.h>

/* It must stay where it is once it has been started. */
typedef struct {
    bool is_json;
    JsonSplitter json; /* its `read` and `context` serve YAML too */
    yaml_parser_t parser;
    bool parsing;
    bool finished;
    bool in_list;          /* the games are the items of one list */
    Location origin;       /* of the text that the parser was given */
    bool resumed;          /* that text starts with a line that the splitter made up */
    unsigned open_in_text; /* the maps and lists of that text that have not ended */
    bool ends_in_mid_line; /* of YAML whose end has been met */
    char last_byte;
} Loader;

void loader_start(Loader *loader, bool is_json, ImportRead *read, void *context);
/* Replaces the document. False at the end, or after saying in `out` what is wrong. */
bool loader_next(Loader *loader, Document *document, Imported *out);
void loader_free(Loader *loader);

#endif
