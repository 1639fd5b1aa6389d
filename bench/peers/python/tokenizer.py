"""A plain VQ-VAE: strided convolutions down, two residual blocks each side of the codes, transposed ones up."""

import math

import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import nn

# The best of three settings that were tried for this short a time.
WIDTH, CODE_WIDTH, BATCH = 128, 16, 1
RATE, WARM_UP_STEPS, COMMITMENT = 1e-3, 20, 0.25
# Without restarts most codes are never chosen.
RESTART_STEPS = 20


class Residual(nn.Sequential):
    def __init__(self):
        super().__init__(nn.ReLU(), nn.Conv2d(WIDTH, WIDTH, 3, padding=1), nn.ReLU(), nn.Conv2d(WIDTH, WIDTH, 1))

    def forward(self, x):
        return x + super().forward(x)


class VqVae(nn.Module):
    def __init__(self, patch, codes):
        super().__init__()
        widths = [3] + [max(WIDTH >> level, WIDTH // 4) for level in reversed(range(int(math.log2(patch))))]
        pairs = list(zip(widths, widths[1:]))
        down = [part for fine, coarse in pairs for part in (nn.ReLU(), nn.Conv2d(fine, coarse, 4, 2, 1))]
        up = [part for fine, coarse in pairs[::-1] for part in (nn.ReLU(), nn.ConvTranspose2d(coarse, fine, 4, 2, 1))]
        self.encoder = nn.Sequential(*down[1:], Residual(), Residual(), nn.Conv2d(WIDTH, CODE_WIDTH, 1))
        self.decoder = nn.Sequential(nn.Conv2d(CODE_WIDTH, WIDTH, 3, padding=1), Residual(), Residual(), *up)
        self.codes = nn.Parameter(torch.empty(codes, CODE_WIDTH).uniform_(-1 / codes, 1 / codes))

    def forward(self, pictures):
        encoding = self.encoder(pictures).permute(0, 2, 3, 1)
        chosen = torch.cdist(encoding.detach().flatten(0, 2), self.codes.detach()).argmin(-1)
        code = F.embedding(chosen, self.codes).view_as(encoding)
        drawn = self.decoder((encoding + (code - encoding).detach()).permute(0, 3, 1, 2))
        pull = F.mse_loss(code, encoding.detach()) + COMMITMENT * F.mse_loss(encoding, code.detach())
        return drawn, pull, encoding.detach().flatten(0, 2), chosen


class Peer:
    def load(self, file, width, height, patch, codes, seed):
        torch.manual_seed(seed)
        self.frames = {
            name: (flat.view(-1, height, width, 3) / 127.5 - 1).permute(0, 3, 1, 2)
            for name, flat in load_file(file).items()
        }
        self.model = VqVae(patch, codes).to(memory_format=torch.channels_last)
        self.optimiser = torch.optim.Adam(self.model.parameters(), RATE, fused=True)
        self.schedule = torch.optim.lr_scheduler.LinearLR(self.optimiser, 1 / WARM_UP_STEPS, total_iters=WARM_UP_STEPS)
        self.idle = torch.ones(codes, dtype=torch.bool)

    def teach(self, seconds):
        end, taught = self.now() + seconds, self.frames["taught"]
        while self.now() < end:
            pictures = taught[torch.randint(len(taught), (BATCH,))]
            drawn, pull, encoding, chosen = self.model(pictures)
            (F.mse_loss(drawn, pictures) + pull).backward()
            self.optimiser.step()
            self.optimiser.zero_grad()
            self.idle[chosen] = False
            if self.schedule.last_epoch % RESTART_STEPS == 0:
                self.model.codes.data[self.idle] = encoding[torch.randint(len(encoding), (int(self.idle.sum()),))]
                self.idle.fill_(True)
            self.schedule.step()

    @torch.inference_mode()
    def error(self):
        unseen = self.frames["unseen"]
        return F.mse_loss(self.model(unseen)[0].clamp(-1, 1), unseen).item() * 127.5**2
