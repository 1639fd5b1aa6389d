"""Decodes the transformer's tokens left to right, with a key-value cache. Those that are given are read at once."""

import torch
from transformer import BLOCKED, WORD_INPUTS, Transformer, load_feeds

HIDDEN = -1
TEMPERATURE = 0.4
GUIDANCE = {1: torch.tensor([1.0]), 3: torch.tensor([0.8, 0.4, -0.2])}


class Peer:
    def load(self, weights, codebook, config, tasks):
        self.model = Transformer(weights, codebook, config)
        self.tables = {
            "owner": self.model.w["token.bits"][codebook["tokenFlags"] + codebook["seats"] :],
            "code": self.model.w["token.shown.code"][1:],
        }
        self.tasks = [(load_feeds(task["feeds"], task["sizes"]), task["field"], task["values"]) for task in tasks]

    @torch.inference_mode()
    def paint(self):
        return [self.fill(*task) for task in self.tasks]

    def fill(self, feeds, field, values):
        model, count = self.model, len(values)
        order = sorted(range(count), key=lambda token: values[token] == HIDDEN)
        feeds = {name: feed if name in WORD_INPUTS else feed[:, order] for name, feed in feeds.items()}
        text = model.encode(feeds)
        embedded = model.embed(feeds, text)
        memories, text_bias, bias, turn = model.context(feeds, text)
        bias = bias + torch.full((count, count), -BLOCKED).triu(1)
        cache = {}

        def run(x, start, end):
            def recall(name, latest):
                if name not in cache:
                    cache[name] = latest.new_empty(*latest.shape[:2], count, latest.shape[3])
                cache[name][:, :, start:end] = latest
                return cache[name][:, :, :end]

            own_text_bias, own_bias, *own_turn = (part[:, :, start:end] for part in (text_bias, bias, *turn))
            return model.decode(x, memories, own_text_bias, own_bias[..., :end], own_turn, recall=recall)

        given = count - values.count(HIDDEN)
        if given:
            run(embedded[:, :given], 0, given)
        chosen = []
        for at in range(given, count):
            x = embedded[:, at : at + 1] + (self.tables[field][chosen[-1]] if chosen else 0)
            logits = model.head(field, run(x, at, at + 1), feeds[f"previous.{field}"][:, at : at + 1])[:, 0]
            chosen.append(torch.multinomial((GUIDANCE[len(logits)] @ logits / TEMPERATURE).softmax(-1), 1).item())
        return chosen
