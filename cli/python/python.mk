# make python  puts the Python package into build/python/, for PYTHONPATH; pip does not use this

.PHONY: python

python: $(BUILD)/$(SONAME)
	$(Q)rm -rf $(BUILD)/python && mkdir $(BUILD)/python
	$(Q)cp -RL cli/python/alicepgn $(BUILD)/python/
	$(Q)cp $< $(BUILD)/python/alicepgn/libalicepgn.abi3.so
