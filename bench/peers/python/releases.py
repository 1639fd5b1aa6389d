"""Puts a published model in the forms that the peers load."""

import json
from pathlib import Path

import gguf
from huggingface_hub import snapshot_download, utils
from safetensors.torch import load_file

utils.disable_progress_bars()
Q8_0 = gguf.GGMLQuantizationType.Q8_0


def interleaved(matrix, heads):
    """llama.cpp turns neighbouring numbers of a head, where transformers turns those half a head apart."""
    return matrix.reshape(heads, 2, -1, matrix.shape[1]).swapaxes(1, 2).reshape(matrix.shape)


class Peer:
    def gather(self, repo, revision, folder, weights):
        snapshot_download(repo, revision=revision, local_dir=folder, allow_patterns="*.json", ignore_patterns="*/*")
        (Path(folder) / Path(weights).name).symlink_to(weights)

    def convert(self, folder, file):
        """To Q8_0, without the vocabulary's text, which llama.cpp's benchmarks do not read."""
        config = json.loads((Path(folder) / "config.json").read_text())
        layers, heads = config["num_hidden_layers"], config["num_attention_heads"]
        key_heads = config["num_key_value_heads"]
        writer = gguf.GGUFWriter(file, "llama")
        writer.add_block_count(layers)
        writer.add_context_length(config["max_position_embeddings"])
        writer.add_embedding_length(config["hidden_size"])
        writer.add_feed_forward_length(config["intermediate_size"])
        writer.add_head_count(heads)
        writer.add_head_count_kv(key_heads)
        writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
        writer.add_rope_freq_base(config["rope_theta"])
        writer.add_vocab_size(config["vocab_size"])
        writer.add_tokenizer_model("none")

        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
        for name, stored in load_file(Path(folder) / "model.safetensors").items():
            tensor = stored.float().numpy()
            if "q_proj" in name or "k_proj" in name:
                tensor = interleaved(tensor, heads if "q_proj" in name else key_heads)
            renamed = names.get_name(name, try_suffixes=[".weight"])
            if tensor.ndim == 1:
                writer.add_tensor(renamed, tensor)
            else:
                writer.add_tensor(renamed, gguf.quantize(tensor, Q8_0), raw_dtype=Q8_0)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
