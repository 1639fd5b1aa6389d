"""Teaches a LoRA with peft, in fp32, from the adapter that Panelwright began."""

import torch
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM, logging

logging.disable_progress_bar()


class Peer:
    def load(self, folder, adapter, rate):
        ours = load_file(adapter)
        names = sorted({key.removeprefix("lora.").rpartition(".")[0] for key in ours})
        rank = ours[f"lora.{names[0]}.up"].shape[0]
        base = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
        self.model = get_peft_model(base, LoraConfig(r=rank, lora_alpha=rank, target_modules=names))
        for name in names:
            layer = base.model.get_submodule(name)
            layer.lora_A.default.weight.data.copy_(ours[f"lora.{name}.down"].T)
            layer.lora_B.default.weight.data.copy_(ours[f"lora.{name}.up"].T)
        self.taught = [weight for weight in self.model.parameters() if weight.requires_grad]
        self.optimiser = torch.optim.AdamW(self.taught, rate, weight_decay=0, fused=True)

    def step(self, tokens):
        ids = torch.tensor(tokens)
        logits = self.model(ids[None, :-1], use_cache=False).logits[0]
        loss = torch.nn.functional.cross_entropy(logits, ids[1:])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.taught, 1)
        self.optimiser.step()
        self.optimiser.zero_grad()
        return loss.item()
