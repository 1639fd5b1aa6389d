"""Captions and writing with transformers. A photo is encoded once for all beams, a prompt once for all streams."""

import math
from pathlib import Path

import torch
from PIL import Image
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM, AutoModelForImageTextToText, AutoProcessor, AutoTokenizer, logging

logging.set_verbosity_error()
logging.disable_progress_bar()
torch.set_grad_enabled(False)


def exactly(tokens):
    return {"min_new_tokens": tokens, "max_new_tokens": tokens}


class Peer:
    def load_captioner(self, folder, dtype):
        self.processor = AutoProcessor.from_pretrained(folder)
        self.captioner = AutoModelForImageTextToText.from_pretrained(folder, dtype=dtype)

    def load_writer(self, folder, dtype, adapter=None):
        self.writer = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype)
        lora = load_file(adapter) if adapter else {}
        for name in {key.removeprefix("lora.").rpartition(".")[0] for key in lora}:
            change = lora[f"lora.{name}.down"].float() @ lora[f"lora.{name}.up"].float()
            self.writer.model.get_submodule(name).weight += change.T

    @torch.inference_mode()
    def caption(self, photo, generations):
        model = self.captioner
        side = model.config.vision_config.image_size
        picture = Image.open(photo).convert("RGB").resize((side, side))
        pixels = self.processor.image_processor(
            [[picture]], do_image_splitting=False, do_resize=False, return_tensors="pt"
        )
        cells = model.get_image_features(pixels["pixel_values"].to(model.dtype)).pooler_output.flatten(0, 1)
        return [self.search(cells, **generation) for generation in generations]

    def search(self, cells, prompt, streams, tokens):
        embeddings = self.captioner.get_input_embeddings()(torch.tensor([token or 0 for token in prompt]))
        embeddings[torch.tensor([token is None for token in prompt])] = cells
        written = self.captioner.generate(inputs_embeds=embeddings[None], num_beams=streams, **exactly(tokens))
        return self.processor.decode(written[0])

    @torch.inference_mode()
    def read(self, prompt, streams):
        """All but the last token, which `write` begins with."""
        ids = torch.tensor([prompt])
        self.ids = ids.repeat(streams, 1)
        self.cache = self.writer.model(ids[:, :-1]).past_key_values
        self.cache.batch_repeat_interleave(streams)

    @torch.inference_mode()
    def write(self, tokens, **sampling):
        written = self.writer.generate(self.ids, past_key_values=self.cache, **exactly(tokens), **sampling)
        return written[0, -tokens:].tolist()

    def tell(self, captioner, writer, adapter, dtype, captions, story, file):
        self.load_captioner(captioner, dtype)
        lines = [line for asked in captions for line in self.caption(**asked)]
        self.load_writer(writer, dtype, adapter)
        vocabulary = AutoTokenizer.from_pretrained(writer)
        for generation in story:
            if "scored" in generation:
                ids = torch.tensor([generation["prompt"] + generation["scored"]])
                self.writer(ids, logits_to_keep=len(generation["scored"]) + 1).logits.log_softmax(-1)
                continue
            self.read(generation["prompt"], generation["streams"])
            lines.append(vocabulary.decode(self.write(generation["tokens"], do_sample=True, top_k=20)))
        Path(file).write_text("\n".join(lines))

    def perplexity(self, folder, prompt, passages):
        model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
        ids = torch.tensor([prompt + passage for passage in passages])
        labels = ids.clone()
        labels[:, : len(prompt)] = -100
        return math.exp(model(ids, labels=labels).loss)
