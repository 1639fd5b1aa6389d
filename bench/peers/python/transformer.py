"""The painted worlds' transformer, as src/main/engine/vpcsv/transformer.ts has it, over the same weights and inputs."""

import torch
import torch.nn.functional as F
from safetensors.torch import load_file

BLOCKED, GAIN, MEANING_GAIN = 1e4, 4, 12
SLOWEST_WORDS, SLOWEST_CELLS = 500, 16
WORD_INPUTS = {"states", "meanings", "wordFlags", "wordSlots", "wordFrames"}


def load_feeds(file, sizes):
    """Each flat array as [windows, words or tokens, the rest]."""

    def shaped(name, flat):
        if name == "alignment.expected":
            return flat.view(sizes["windows"], -1, 1)
        return flat.view(sizes["windows"], sizes["words" if name in WORD_INPUTS else "tokens"], -1)

    return {name: shaped(name, flat) for name, flat in load_file(file).items()}


def allow(condition):
    return torch.where(condition, 0.0, -BLOCKED)


def apart(column):
    return column - column.mT


def rotation(*axes):
    """Cosines and sines for positions [B, N, 1], each with its share of a head's pairs and its slowest rate."""
    angles = [positions * slowest ** (-torch.arange(pairs) / pairs) for positions, pairs, slowest in axes]
    both = torch.cat(angles * 2, -1)[:, None]
    return both.cos(), both.sin()


def rotate(x, turn):
    first, second = x.chunk(2, -1)
    return x * turn[0] + torch.cat([-second, first], -1) * turn[1]


class Transformer:
    def __init__(self, weights, codebook, config):
        self.w = load_file(weights)
        self.codebook, self.config = codebook, config
        self.heads = len(codebook["scopes"])
        self.pairs = config["width"] // self.heads // 2

    def linear(self, name, x):
        return F.linear(x, self.w[name].T, self.w.get(f"{name}.bias"))

    def norm(self, name, x):
        return F.rms_norm(x, x.shape[-1:], self.w[name], 1e-5)

    def split(self, name, x):
        return self.linear(name, x).unflatten(-1, (self.heads, -1)).transpose(1, 2)

    def mix(self, name, queries, keys, values, bias):
        mixed = F.scaled_dot_product_attention(queries, keys, values, bias)
        return self.linear(f"{name}.out", mixed.transpose(1, 2).flatten(2))

    def self_attention(self, name, x, bias, turn, recall=lambda name, latest: latest):
        normed = self.norm(f"{name}.norm", x)
        queries, keys = (rotate(self.split(f"{name}.{part}", normed), turn) for part in ("query", "key"))
        values = self.split(f"{name}.value", normed)
        return x + self.mix(name, queries, recall(f"{name}.keys", keys), recall(f"{name}.values", values), bias)

    def feed_forward(self, name, x):
        return x + self.linear(f"{name}.down", self.linear(f"{name}.up", self.norm(f"{name}.norm", x)).relu())

    def encode(self, feeds):
        x = self.linear("text.in", torch.cat([feeds["states"], feeds["meanings"] * MEANING_GAIN], -1))
        x = x + feeds["wordFlags"] @ self.w["text.flags"] + feeds["wordSlots"] @ self.w["slots"]
        bias = allow(apart(feeds["wordFrames"]) == 0)[:, None]
        turn = rotation((torch.arange(x.shape[1]).view(1, -1, 1), self.pairs, SLOWEST_WORDS))
        for layer in range(self.config["textLayers"]):
            x = self.feed_forward(f"text.{layer}.mlp", self.self_attention(f"text.{layer}.attention", x, bias, turn))
        return self.norm("text.norm", x)

    def embed(self, feeds, text):
        mentions = feeds["ties.0"]
        x = self.linear("token.mentions", mentions @ text / (mentions.sum(-1, keepdim=True) + 1e-3))
        x = x + F.embedding(feeds["tokenFrames"][..., 0].long(), self.w["token.frame"])
        x = x + feeds["tokenBits"] @ self.w["token.bits"]
        for kind in ("shown", "previous"):
            x = x + F.embedding(feeds[f"{kind}.code"][..., 0].long() + 1, self.w[f"token.{kind}.code"])
        return x

    def context(self, feeds, text):
        """What every layer attends with: the text's keys and values, both biases, and the cells' rotation."""
        memories = [
            [self.split(f"token.{layer}.text.{part}", text) for part in ("key", "value")]
            for layer in range(self.config["tokenLayers"])
        ]
        text_bias = allow(feeds["tokenFrames"] == feeds["wordFrames"].mT)[:, None]
        text_bias = text_bias + feeds["ties.0"][:, None] * (GAIN * self.w["token.ties.0"].view(-1, 1, 1))
        rows, columns = feeds["tokenSeats"] // self.codebook["columns"], feeds["tokenSeats"] % self.codebook["columns"]
        frames, down, across = apart(feeds["tokenFrames"]), apart(rows), apart(columns)
        window = frames >= 0
        scopes = {
            "window": window,
            "frame": frames == 0,
            "local": window & (frames <= 1) & (down.abs() <= 1) & (across.abs() <= 1),
            "strided": window & (across == 0),
        }
        bias = allow(torch.stack([scopes[scope] for scope in self.codebook["scopes"]], 1))
        turn = rotation((rows, self.pairs // 2, SLOWEST_CELLS), (columns, self.pairs // 2, SLOWEST_CELLS))
        return memories, text_bias, bias, turn

    def decode(self, x, memories, text_bias, bias, turn, **caching):
        for layer, memory in enumerate(memories):
            name = f"token.{layer}.text"
            x = x + self.mix(name, self.split(f"{name}.query", self.norm(f"{name}.norm", x)), *memory, text_bias)
            x = self.self_attention(f"token.{layer}.attention", x, bias, turn, **caching)
            x = self.feed_forward(f"token.{layer}.mlp", x)
        return self.norm("token.norm", x)

    def head(self, field, x, previous):
        lasting = self.linear(f"head.{field}.lasts", x) * (previous >= 0)
        return self.linear(f"head.{field}", x).scatter_add(-1, previous.long().clamp(min=0), lasting)

    def loss(self, feeds):
        text = self.encode(feeds)
        x = self.decode(self.embed(feeds, text), *self.context(feeds, text))
        names = [field["name"] for field in self.codebook["fields"]]
        logits = {name: self.head(name, x, feeds[f"previous.{name}"]) for name in names}
        loss = sum(
            F.cross_entropy(own.flatten(0, 1), feeds[f"truth.{name}"].flatten().long(), reduction="none")
            @ feeds[f"weight.{name}"].flatten()
            for name, own in logits.items()
        )
        alignment = self.codebook["alignment"]
        share = logits[alignment["field"]].softmax(-1) @ feeds["alignment.expected"]
        likelihood = torch.where(feeds["alignment.inside"] > 0, share, (1 - share).relu()) + 1e-6
        return loss - alignment["weight"] * (likelihood.log() * feeds["alignment.weight"]).sum()
