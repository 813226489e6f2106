# Each shipped level is a case of its own: the invariants, its baseline and its plan.
set(levels_folder ${PROJECT_SOURCE_DIR}/levels)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${levels_folder} ${levels_folder}/*.json)

# A baseline stands for its level too, so that one whose level is gone fails.
list(FILTER files EXCLUDE REGEX "(\\.plan|\\.schema|(^|/)pack)\\.json$")
list(TRANSFORM files REPLACE "(\\.paths)?\\.json$" "" OUTPUT_VARIABLE levels)
list(REMOVE_DUPLICATES levels)
foreach(level IN LISTS levels)
  add_test(NAME levels.${level} COMMAND waymark-cli test ${levels_folder}/${level}.json --out
                                        ${PROJECT_BINARY_DIR}/waymark-failures)
endforeach()
