# cmake -DROOT=CHECKOUT -DPROGRAM=PATH/breakwater -DPAGE=FOLDER -P bundle.cmake
#
# Makes the folder that the server serves: the page, its scripts, the program, and a gzipped copy of each.
set(source ${ROOT}/client/web/page)
set(packages ${ROOT}/node_modules)
file(REMOVE_RECURSE ${PAGE})
file(COPY ${source}/index.html ${source}/style.css ${PROGRAM}.wasm ${ROOT}/packaging/desktop/breakwater.svg
     DESTINATION ${PAGE})

set(esbuild ${packages}/.bin/esbuild --format=esm --target=es2022 --minify --log-level=warning --outdir=${PAGE})
execute_process(COMMAND ${esbuild} ${PROGRAM}.js COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${esbuild} --bundle --external:./breakwater.js
                        ${source}/main.ts ${source}/game_worker.ts ${source}/screen_worker.ts
                COMMAND_ERROR_IS_FATAL ANY)

# The bundle holds these libraries, whose licences ask to go with them.
foreach(library IN ITEMS libsodium-wrappers fzstd)
    file(READ ${packages}/${library}/LICENSE licence)
    file(APPEND ${PAGE}/licences.txt "${library}\n\n${licence}\n")
endforeach()

# The page shows its progress by the size, and knows by the hash that the server has been upgraded.
file(SHA256 ${PROGRAM}.wasm hash)
file(SIZE ${PROGRAM}.wasm bytes)
file(GLOB files ${PAGE}/*)
execute_process(COMMAND gzip -9 --keep --no-name ${files} COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${PAGE}/build.json "{\"hash\": \"${hash}\", \"bytes\": ${bytes}}\n")
