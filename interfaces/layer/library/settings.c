#include "interfaces/layer/library/settings.h"

#include "control/settings.h"

bool gabbro_has_block_size(void) { return setting(SETTING_NB) != 0; }
bool gabbro_has_log(void) { return setting(SETTING_LOG) != 0; }
