"""Teaches the transformer with PyTorch's fused AdamW."""

import torch
from transformer import Transformer, load_feeds


class Peer:
    def load(self, weights, feeds, codebook, config, sizes, optimiser, rate):
        self.model = Transformer(weights, codebook, config)
        self.feeds = load_feeds(feeds, sizes)
        self.taught = [weight.requires_grad_() for weight in self.model.w.values()]
        self.clip = optimiser["clipNorm"]
        groups = [
            {"params": [weight for weight in self.taught if weight.ndim > 1], "weight_decay": optimiser["weightDecay"]},
            {"params": [weight for weight in self.taught if weight.ndim == 1], "weight_decay": 0},
        ]
        self.optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, optimiser["beta2"]), fused=True)

    def teach(self, steps):
        for _ in range(steps):
            loss = self.model.loss(self.feeds)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.taught, self.clip)
            self.optimiser.step()
            self.optimiser.zero_grad()
        return loss.item()
