<script lang="ts" module>
  import type { StoryFrame } from '../../shared/document/story';
  import type { RevisedLine } from '../../shared/story/revise';

  export interface Row {
    line: StoryFrame;
    /** None for a frame that will go. */
    number?: number;
    fate?: RevisedLine['fate'] | 'removed';
  }
</script>

<script lang="ts">
  import { sentenceCase } from '../../shared/words';

  const { line, number, fate }: Row = $props();
</script>

<div class={['frame', fate]} role="listitem">
  <span class="number muted">{number}</span>
  <div class="grow">
    {#if line.heading}<p class="label">{line.heading}</p>{/if}
    <p class="words" dir="auto">{line.text}</p>
    {#if line.transition}<p class="label transition muted">{line.transition}</p>{/if}
  </div>
  {#if fate && fate !== 'kept'}<span class="fate">{sentenceCase(fate)}</span>{/if}
</div>

<style>
  .frame {
    display: flex;
    align-items: baseline;
    gap: 12px;
    padding: 9px 12px;
    border-bottom: 1px solid var(--line);
  }
  .number {
    width: 30px;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .words {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .label {
    font-size: 11px;
    font-weight: 600;
    letter-spacing: 0.03em;
  }
  .transition {
    text-align: end;
  }
  .fate {
    padding: 1px 8px;
    border-radius: 9px;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 11px;
    font-weight: 500;
  }
  .removed .words {
    color: var(--muted);
    text-decoration: line-through;
  }
  .removed .fate {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
