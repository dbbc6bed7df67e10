name: alicepgn
description: Check Alice Chess records, and point at each fault in the pull request
inputs:
  paths:
    description: Files and folders to check, one a line
    default: .
  args:
    description: Further options for `alicepgn check`, separated by spaces
    default: ''
runs:
  using: composite
  steps:
    - name: Build alicepgn
      shell: bash
      run: |
        sh "$GITHUB_ACTION_PATH/cli/dist/deps.sh" build
        make -s -j"$(nproc)" -C "$GITHUB_ACTION_PATH" build/alicepgn
        echo "$GITHUB_ACTION_PATH/build" >>"$GITHUB_PATH"
    # The inputs pass through the environment, so that no name in them is run as shell code.
    - name: Check the records
      shell: bash
      env:
        CHECK_PATHS: ${{ inputs.paths }}
        CHECK_ARGS: ${{ inputs.args }}
      run: |
        mapfile -t paths < <(grep . <<<"$CHECK_PATHS")
        read -r -a args <<<"${CHECK_ARGS//$'\n'/ }"
        "$GITHUB_ACTION_PATH/build/alicepgn" check --format github "${args[@]}" -- "${paths[@]:-.}"
