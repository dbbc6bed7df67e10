/* The XML parts of an office document, which is a zip archive, read as elements and text. */
#ifndef ALICEPGN_CLI_IMPORT_PACKAGE_H
#define ALICEPGN_CLI_IMPORT_PACKAGE_H

#include "cli/import/import.h"
#include "parser/text/index.h"

#include <zip.h>

enum { PACKAGE_MAX_MEGABYTES = 256 }; /* of XML, and likewise of the cells' text */

typedef struct {
    zip_t *zip;
    Imported *out;               /* which is told of any trouble */
    uint64_t packed;             /* bytes of all parts */
    uint64_t unpacked;           /* bytes so far, of all parts */
    Index names;                 /* of the parts, in lower case, since their case does not matter */
    ARRAY(zip_uint64_t) members; /* the archive's number for each name */
    Buffer folded_name;
} Package;

typedef struct {
    const char *name;   /* without its namespace */
    const char *parent; /* likewise; empty for the root */
    const char **attributes;
} Element;

typedef struct {
    /* False passes over the element's content and its end. */
    bool (*start)(void *context, const Element *element);
    void (*text)(void *context, Slice text);      /* may be NULL */
    void (*end)(void *context, const char *name); /* may be NULL */
} XmlHandlers;

void package_open(Package *package, zip_t *zip, Imported *out);
void package_close(Package *package);
/* Whether the workbook may have `count` of `what`; if not, refuses it. A large file may have
 * `most`, and a small one fewer, so that repeats and compression cannot make it costly. */
bool package_allows(const Package *package, uint64_t count, uint64_t most, const char *what);
bool package_allows_bytes(const Package *package, uint64_t bytes, const char *what);
bool package_has(Package *package, const char *part);
/* False if the part is missing or damaged, or if a handler has stopped the import. */
bool package_read(Package *package, const char *part, const XmlHandlers *handlers, void *context);

static inline bool element_is(const Element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

static inline bool element_is_in(const Element *element, const char *parent, const char *name) {
    return element_is(element, name) && strcmp(element->parent, parent) == 0;
}

/* The value, or empty text. An attribute in a namespace is named by the end of that namespace, a
 * space and its own name: "table:1.0 name". */
Slice element_attribute(const Element *element, const char *name);
bool element_has(const Element *element, const char *name);
bool element_flag(const Element *element, const char *name, bool absent);
/* The value of an attribute that is a whole number; otherwise `absent`. */
uint64_t element_number(const Element *element, const char *name, uint64_t absent);

#endif
