# /// script
# requires-python = ">=3.11"
# dependencies = ["gguf==0.19.0", "huggingface_hub", "numpy"]
# ///
"""Downloads a SmolLM2 Instruct model and writes it as a Q8_0 GGUF file, without torch.

Usage: uv run --script to_gguf.py REPOSITORY OUT.gguf
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def add_shape(writer: gguf.GGUFWriter, config: dict) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_tokenizer(writer: gguf.GGUFWriter, config: dict, tokenizer: dict) -> None:
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    special = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    kinds = gguf.TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(
        [kinds.CONTROL if index in special else kinds.NORMAL for index in range(len(vocabulary))]
    )
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def add_tensors(writer: gguf.GGUFWriter, config: dict, safetensors: Path) -> None:
    raw = np.memmap(safetensors, np.uint8, "r")
    start = 8 + int.from_bytes(raw[:8].tobytes(), "little")
    index = json.loads(raw[8:start].tobytes())
    index.pop("__metadata__", None)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, entry in index.items():
        if entry["dtype"] != "BF16":
            sys.exit(f"{name} is {entry['dtype']}, and only BF16 is handled")
        low, high = entry["data_offsets"]
        bits = np.asarray(raw[start + low : start + high]).view(np.uint16)
        tensor = (bits.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])
        # llama.cpp interleaves the two halves of each head's rotary embedding.
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            heads = config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"]
            halves = tensor.reshape(heads, 2, -1, tensor.shape[1])
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        kind = gguf.GGMLQuantizationType["Q8_0" if tensor.ndim == 2 else "F32"]
        quantized = gguf.quantize(tensor, kind)
        writer.add_tensor(names.get_name(name, (".weight",)), quantized, raw_dtype=kind)


def convert(repository: str, out: Path) -> None:
    # The file appears only when it is whole, and the download, twice its size, is not kept.
    with TemporaryDirectory(dir=out.parent) as folder:
        *texts, weights = (
            Path(hf_hub_download(repository, name, local_dir=folder)) for name in _FILES
        )
        config, tokenizer, tokenizer_config = (json.loads(path.read_bytes()) for path in texts)
        partial = Path(folder, out.name)
        writer = gguf.GGUFWriter(partial, "llama")
        writer.add_name(Path(repository).name)
        add_shape(writer, config)
        add_tokenizer(writer, config, tokenizer)
        writer.add_chat_template(tokenizer_config["chat_template"])
        add_tensors(writer, config, weights)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        partial.replace(out)


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
